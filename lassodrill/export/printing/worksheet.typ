// What a worksheet is made of. Every block of a problem sticks to the next, so a problem moves to a new page whole,
// and is split only if it is longer than a page.

#let box-width = if sheet.compact { 36mm } else { 38mm }
#let box-height = if sheet.compact { 6.8mm } else { 10mm }
#let least-line = if sheet.compact { 0mm } else { 3.5mm }
#let writing-line = if sheet.compact { 6mm } else { 7mm }
#let gap = if sheet.compact { 1.5mm } else { 2.2mm }
#let frame = 0.7pt + accent

#let name-line(points) = {
  let field(label, value) = block(width: 100%, stroke: (bottom: faint), inset: (bottom: 0.45em), {
    caption(label) + h(0.8em) + value
  })
  block(above: if sheet.compact { 1.6em } else { 2em }, grid(
    columns: (1fr, if sheet.id != sheet.name and sheet.id.len() > 18 { 42% } else { 28% }, 19%),
    column-gutter: 5mm,
    align: bottom,
    field("Name", sheet.name),
    field("ID", if sheet.id != sheet.name { sheet.id }),
    field("Score", h(1fr) + "/ " + points),
  ))
}

#let instructions(body) = block(width: 100%, fill: tint, inset: 0.8em, text(size: 0.92em, body))

#let formula-box(conventions, ..rows) = block(width: 100%, stroke: frame, inset: 0.8em, text(size: 0.92em, {
  caption("Formulas") + h(0.7em) + conventions
  table(columns: (auto, 1fr), inset: (left: 0pt, right: 1.2em, y: 0.45em), ..rows)
}))

// Where the first problem needs a page of its own, this has the rest of page 1 to itself. Otherwise it gets no room.
#let contents(total, ..problems) = block(height: 0.001fr, width: 100%, spacing: 0pt, layout(space => {
  let rows = problems.pos()
  if space.height > 24mm + rows.len() * 9mm {
    v(8mm)
    table(
      columns: (indent, 1fr, auto, box-width),
      align: (left, left, right, right).map(side => side + horizon),
      inset: (x: 0pt, y: 2.8mm),
      stroke: (bottom: faint),
      table.header(table.cell(colspan: 2, caption("Problem")), caption("Points"), caption("Score")),
      ..rows.enumerate(start: 1).map(((number, (name, points))) => (marker(str(number)), name, points, none)).flatten(),
      none, strong("Total"), strong(total), none,
    )
  }
}))

#let statement(body) = block(sticky: true, width: 100%, below: 1.15em, inset: (left: indent), body)

#let answer-box(label, remark, width: box-width, height: box-height, lines: none) = block(
  width: width, height: height, stroke: frame, inset: 2.5pt,
  text(size: 0.72em, marker(label) + h(1fr) + text(fill: luma(80), remark)) + lines,
)

#let question(label, sticky, beside, below, body) = block(
  width: 100%, spacing: 0pt, breakable: false, sticky: sticky, stroke: (top: 0.3pt + luma(205)),
  inset: (left: indent, right: beside, top: gap, bottom: below),
  place(dx: -indent, marker(label)) + body,
)

#let short-part(label, remark, lines, sticky, prompt, ..options) = {
  let below = if options.pos() == () { box-height + gap - 3.6mm } else { 1.4 * gap } + calc.max(lines - 1, 0) * least-line
  if not (sticky or sheet.compact) { below += 4mm }
  question(label, sticky, box-width + 5mm, below, {
    par(prompt)
    if options.pos() != () { enum(numbering: "A.", indent: 0pt, spacing: 0.75em, ..options) }
    place(top + right, dx: box-width + 5mm, dy: -0.6mm, answer-box(label, remark))
  })
  // Spare room on a page is shared out as more working space, in proportion to the work.
  if not sheet.compact { v((lines + if sticky { 0.3 } else { 2 }) * 1fr) }
}

// One that is pushed onto a page of its own says whose it is, and takes more of the room there.
#let written-part(label, remark, lines, sticky, prompt) = question(label, sticky, 0mm, 2mm, context {
  let continued = query(selector(heading).before(here())).last().location().page() < here().page()
  let lines = if continued and not sheet.compact { calc.min(3 * lines, 24) } else { lines }
  let rules = for row in range(1, lines + 1) { place(top, dy: 2mm + row * writing-line, line(length: 100%, stroke: faint)) }
  if continued { place(dx: -indent, dy: -7.5mm, caption("Problem " + label.slice(0, -1) + ", continued")) }
  par(prompt)
  answer-box(label, remark, width: 100%, height: lines * writing-line + 6mm, lines: rules)
})
