// What solutions and the key for marking by hand are made of.

// One version's answers: a row a problem, and a column a part.
#let answer-key(heading, owner, letters, ..problems) = block(above: 1.4em, width: 100%, breakable: problems.pos().len() > 30, {
  par(caption(heading) + h(1em) + text(size: 0.9em, owner))
  v(0.6em, weak: true)
  // A set can wrap and a number cannot, so the more columns there are, the less any may take from the rest.
  set text(size: 0.88em * calc.min(1, 10 / letters.len()))
  let widest = calc.max(8, 8 + 2 * (10 - letters.len()))
  let length(column) = calc.max(..problems.pos().map(answers => answers.at(column).clusters().len()))
  let share(column) = calc.clamp(length(column), 8, widest) * 1fr
  table(
    columns: (indent,) + range(letters.len()).map(share),
    inset: (x: 0.35em, y: 0.35em),
    fill: (_, row) => if calc.odd(row) { tint },
    table.header(none, ..letters.map(marker)),
    ..problems.pos().enumerate(start: 1).map(((number, answers)) => (marker(str(number)), answers)).flatten(),
  )
})

#let restated(body) = block(
  sticky: true, width: 100%, fill: luma(246), inset: (left: indent, rest: 0.7em), text(size: 0.95em, body),
)
