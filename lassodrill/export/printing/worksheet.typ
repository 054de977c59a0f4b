// What a worksheet is made of. Every block of a problem sticks to the next, so a problem moves to a new page whole,
// and is split only if it is longer than a page.

#let box-width = if sheet.compact { 32mm } else { 38mm }
#let box-height = if sheet.compact { 8mm } else { 11mm }
#let line-height = if sheet.compact { 0mm } else { 5mm }
#let small(words) = text(size: 0.75em, fill: luma(80), words)

#let name-line(points) = {
  let field(label, value) = block(width: 100%, stroke: (bottom: faint), inset: (bottom: 0.45em), caption(label) + h(0.8em) + value)
  block(above: if sheet.compact { 1.6em } else { 2.2em }, grid(
    columns: (1fr, 26%, 19%),
    column-gutter: 5mm,
    align: bottom,
    field("Name", sheet.name), field("ID", sheet.id), field("Score", h(1fr) + "/ " + points),
  ))
}

#let instructions(body) = block(width: 100%, fill: tint, inset: 0.8em, radius: 2pt, text(size: 0.92em, body))

#let formula-box(conventions, ..rows) = block(width: 100%, stroke: 0.6pt + accent, inset: 0.8em, radius: 2pt, {
  set text(size: 0.92em)
  par(caption("Formulas") + h(0.8em))
  conventions
  table(columns: (auto, 1fr), inset: (left: 0pt, y: 0.35em), ..rows)
})

#let statement(body) = block(sticky: true, width: 100%, inset: (left: indent), body)

#let answer-box(label, kind) = block(width: box-width, height: box-height, stroke: 0.7pt + accent, radius: 2pt, inset: 3pt,
  text(size: 0.75em, weight: "semibold", fill: accent, label) + h(1fr) + small(kind),
)

#let question(label, points, body, room, sticky, beside: none) = block(
  width: 100%, above: 0.7em, below: 0.7em, breakable: false, sticky: sticky,
  stroke: (top: 0.3pt + luma(205)),
  inset: (left: indent, right: if beside == none { 0mm } else { box-width + 5mm }, top: 0.7em, bottom: room),
  {
    place(dx: -indent, text(fill: accent, weight: "semibold", label))
    body
    if beside != none { place(top + right, dx: box-width + 5mm, dy: -0.1em, beside) }
  },
)

#let points-note(points) = h(0.5em, weak: true) + box(small("[" + points + "]"))

// Spare room on a page is shared out as more working space, in proportion to the work.
#let short-part(label, points, kind, lines, sticky, prompt, ..options) = {
  let choices = if options.pos() != () { enum(numbering: "A.", indent: 0pt, spacing: 0.75em, ..options) }
  let room = if choices == none { calc.max(lines * line-height, box-height - 3mm) } else { 0mm }
  question(label, points, par(prompt + points-note(points)) + choices, room, sticky, beside: answer-box(label, kind))
  if not sheet.compact { v(lines * 1fr) }
}

#let written-part(label, points, lines, sticky, prompt) = question(label, points, {
  par(prompt + points-note(points))
  block(width: 100%, stroke: 0.7pt + accent, radius: 2pt, inset: (x: 3pt, top: 3pt, bottom: 3mm), {
    place(text(size: 0.75em, weight: "semibold", fill: accent, label))
    for _ in range(lines) { block(width: 100%, height: if sheet.compact { 6mm } else { 7.5mm }, spacing: 0pt, stroke: (bottom: faint)) }
  })
}, 0mm, sticky)
