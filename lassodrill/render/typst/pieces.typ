// What prose and worked solutions are made of. This comes after an instructor's layout file, and takes its colour.

#let sheet = (..sheet, accent: accent)
#let tint = accent.lighten(92%)
#let faint = 0.5pt + luma(185)
#let indent = 2.3em

#set page(footer: footer(sheet))
#show title: set text(weight: "semibold", size: 0.9em)

// Shrinks what is too wide for its column.
#let fitted(body) = layout(space => {
  let width = measure(body).width
  if width > space.width { scale(space.width / width * 100%, reflow: true, box(width: width, body)) } else { body }
})

#let displayed(body) = block(width: 100%, inset: (y: 0.15em), align(center, body))
#let aligned(..sides) = displayed(grid(columns: 2, align: (right, left), row-gutter: 0.8em, ..sides))
#let listing(code) = block(width: 100%, fill: luma(245), inset: 0.7em, breakable: false, fitted(raw(code, block: true)))

#let data-table(sides, header, ..cells) = block(width: 100%, breakable: false, align(center, {
  let made = table(
    columns: sides.len(),
    align: sides,
    table.hline(stroke: 0.8pt),
    table.header(..header.map(strong)),
    table.hline(stroke: 0.4pt),
    ..cells,
    table.hline(stroke: 0.8pt),
  )
  if sides.len() > 6 { fitted(made) } else { made }
}))

#let caption(words) = text(fill: accent, weight: "semibold", size: 0.82em, tracking: 0.06em, upper(words))

#let problem-heading(number, name, points) = block(above: 1.7em, below: 0.9em, sticky: true, width: 100%,
  stroke: (bottom: 0.6pt + accent), inset: (bottom: 0.5em), {
    place(right + bottom, text(size: 0.9em, fill: luma(70), points))
    block(inset: (right: 5em), text(size: 1.15em, fill: accent, heading(box(width: indent / 1.15, number) + name)))
  },
)

#let note(name, body) = block(inset: (left: indent), par(caption(name)) + body)

#let step(label, prompt, answer, body) = {
  block(above: 1.15em, sticky: true, width: 100%, inset: (left: indent, right: 8em), {
    place(dx: -indent, text(fill: accent, weight: "semibold", label))
    emph(prompt)
    if answer != "" { place(top + right, dx: 8em, box(fill: tint, outset: (y: 0.35em), inset: (x: 0.5em), strong(answer))) }
  })
  block(inset: (left: indent), body)
}

#masthead(sheet)
