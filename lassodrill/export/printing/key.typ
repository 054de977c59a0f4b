// The table of one version's answers: a row a problem, and a column a part.

#let answer-key(heading, owner, letters, ..problems) = block(above: 1.4em, width: 100%, breakable: problems.pos().len() > 30, {
  par(caption(heading) + h(1em) + text(size: 0.9em, owner))
  v(0.6em, weak: true)
  set text(size: 0.9em)
  let label(words) = text(weight: "semibold", fill: accent, words)
  table(
    columns: (2.2em,) + letters.map(_ => 1fr),
    inset: (x: 0.5em, y: 0.35em),
    fill: (_, row) => if calc.odd(row) { tint },
    table.header(none, ..letters.map(label)),
    ..problems.pos().enumerate(start: 1).map(((number, answers)) => {
      (label(str(number)), answers)
    }).flatten(),
  )
})

#let keys(tables) = tables

#let restated(body) = block(sticky: true, width: 100%, fill: luma(246), inset: 0.8em, radius: 2pt, text(size: 0.92em, body))
