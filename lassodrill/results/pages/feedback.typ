// The pieces of one student's feedback. The colours are those of results.css.

#let colours = (
  correct: "#1b8a9b", follow-through: "#86cbd5", imprecise: "#f0c15c", partial: "#f0c15c",
  wrong: "#c8502f", blank: "#c3c9cb", review: "#6670c4",
)

#let total(who, score, advice) = {
  block(above: 1.2em, text(size: 1.2em, grid(columns: (1fr, auto), column-gutter: 1em, who, strong(score))))
  block(width: 100%, fill: tint, radius: 2pt, inset: 0.9em, par(caption("What to practise")) + advice)
}

// A part's row, with its notes under it. They stay on one page unless they are long.
#let marked(label, typed, reading, key, kind, verdict, points, long, ..notes) = (
  table.hline(stroke: faint),
  table.cell(rowspan: 1 + notes.pos().len(), breakable: long, text(fill: accent, weight: "semibold", label)),
  text(font: "DejaVu Sans Mono", size: 0.8em, typed),
  reading,
  key,
  box(circle(radius: 0.3em, fill: rgb(colours.at(kind)))) + h(0.4em) + verdict,
  points,
  ..notes.pos().map(note => table.cell(colspan: 5, inset: (top: 0.2em, bottom: 0.6em), note)),
)

#let marks(..cells) = block(above: 1.2em, below: 1.3em, table(
  columns: (indent + 0.5em, 1.6fr, 1fr, 1fr, 8.5em, 4.6em),
  align: (left, left, left, left, left, right),
  inset: (x: 0.3em, y: 0.45em),
  table.hline(stroke: 0.8pt),
  table.header(..("Part", "You typed", "Read as", "Key", "Verdict", "Points").map(strong)),
  ..cells,
  table.hline(stroke: 0.8pt),
))
