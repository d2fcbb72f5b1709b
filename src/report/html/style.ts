/** Every colour has words or a shape beside it, since most schools print in grey. */
export function styleSheet(): string {
  return `
:root {
  --ink: #1f2d36; --soft: #55656f; --line: #dbe2e5; --wash: #f3f6f7; --accent: #17697d;
  --help: #8a4a00; --help-wash: #fff4e0; --good: #1c6640; --good-wash: #e7f5ec;
  --wrong: #a3302a; --wrong-wash: #fdeeec;
  --serif: Charter, "Bitstream Charter", "Iowan Old Style", Georgia, serif;
  /* With "only", a browser's automatic dark mode leaves the page alone. It would not recolour the charts. */
  color-scheme: only light;
  print-color-adjust: exact;
  -webkit-print-color-adjust: exact;
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  background: #eceeea; color: var(--ink); overflow-wrap: break-word;
  font: 1rem/1.45 -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
}
ol, ul { list-style: none; }
a { color: var(--accent); text-underline-offset: .18em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
h1, h2, dd, .words b { font-family: var(--serif); line-height: 1.2; }
/* Scripts such as Burmese stack their marks above and below the line, and need the room. */
h1 { font-size: 2.4rem; line-height: 1.5; }
h1.long { font-size: 1.3rem; line-height: 1.7; }
h2 { font-size: 1.25rem; margin: 1.7rem 0 .4rem; break-after: avoid; }
.aside { color: var(--soft); font-size: .875rem; margin: .4rem 0; }

.page {
  max-width: 60rem; margin: 2rem auto; padding: 2.5rem 3rem 3rem;
  background: #fff; border-radius: .75rem; box-shadow: 0 1px 4px #1f2d3622;
}
header { position: relative; padding-bottom: 1rem; border-bottom: 2px solid var(--accent); }
.eyebrow {
  color: var(--accent); font-size: .75rem; font-weight: 700;
  letter-spacing: .1em; text-transform: uppercase; margin-bottom: .3rem;
}
.span { color: var(--soft); }
.back { position: absolute; top: -.15rem; right: 0; font-size: .875rem; }

.glance, .tracks { display: flex; flex-wrap: wrap; gap: .8rem; margin-top: 1.25rem; }
.note { flex: 1 1 20rem; min-width: 0; padding: .85rem 1.1rem; border-radius: .5rem; }
.help, .helped { background: var(--help-wash); --tone: var(--help); }
.good, .right { background: var(--good-wash); --tone: var(--good); }
.steady { background: #e9f3f6; --tone: var(--accent); }
.note h2 { margin: 0 0 .3rem; font-size: 1.1rem; color: var(--tone); }
.note li, .note p { font-size: .9375rem; margin-top: .25rem; }
.note ul { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); column-gap: .7rem; }
.note li { display: grid; grid-column: span 2; grid-template-columns: subgrid; }
.note a { color: inherit; font-weight: 700; overflow-wrap: anywhere; }
.labels { display: none; }

.scrolling { overflow-x: auto; margin-top: .8rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .5rem; text-align: right; }
tr { break-inside: avoid; }
tbody tr { border-top: 1px solid var(--line); }
thead th { color: var(--soft); font-size: .75rem; font-weight: 400; line-height: 1.2; vertical-align: bottom; }
th:first-child { text-align: left; overflow-wrap: anywhere; min-width: 5.5rem; }
th.game {
  color: var(--accent); font-size: .875rem; font-weight: 700; text-align: left;
  box-shadow: inset 0 -1px var(--accent); border-left: 1rem solid #fff; padding-left: 0;
}
tbody th a { color: inherit; margin-right: .3rem; text-decoration-color: #b4c1c7; }
td { color: var(--soft); }
td.key { color: var(--ink); font-weight: 700; }
.trend { text-align: left; }
.trend svg { display: block; }
.flagged { background: #fffaf0; }
.flagged th { box-shadow: inset 3px 0 #d98a1f; }
.tag {
  display: inline-block; padding: 0 .55rem; border: 1px solid; border-radius: 1rem;
  color: var(--tone); font-size: .75rem; font-weight: 600; white-space: nowrap;
}

.is-right { background: #cdebd7; color: #14502f; }
.is-corrected { background: #fff0c2; color: #614200; }
.is-copied { background: #8f2b25; color: #fff; }
.is-untried { color: var(--soft); }
.legend { font-size: .8125rem; color: var(--soft); }
.legend span { white-space: nowrap; margin-right: .8rem; }
.mark { display: inline-block; width: 1.4rem; border: 1px solid var(--line); border-radius: .25rem; text-align: center; }
.grid td, .grid thead th + th { text-align: center; padding-inline: .2rem; }
.grid td { border: 2px solid #fff; font-weight: 700; }
.grid thead th { color: var(--ink); font-size: .875rem; font-weight: 700; }
.grid .total, .sums td { color: var(--ink); }
.sums th { color: var(--soft); font-size: .8125rem; font-weight: 400; }
.crowded thead span { writing-mode: vertical-rl; rotate: 180deg; }
.own { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: .4rem; margin: .6rem 0; }
.own li { padding: .4rem .6rem; border-radius: .5rem; }
.own .is-untried { box-shadow: inset 0 0 0 1px var(--line); }
.own .is-copied { background: var(--wrong-wash); color: #7d221d; box-shadow: inset 0 0 0 1px; }
.own b { display: block; font: 700 1.2rem/1.25 var(--serif); }
.own span { display: block; font-size: .8125rem; line-height: 1.3; }
.earlier { font-size: .875rem; }

.track {
  flex: 1 1 18rem; min-width: 0; display: flex; flex-wrap: wrap; gap: .9rem 2.5rem;
  align-content: space-between; padding: 1rem 1.2rem .7rem;
  border: 1px solid var(--line); border-radius: .5rem;
}
.track > * { flex: 1 1 16rem; min-width: 0; }
.track h2 { margin: 0; }
dl { display: flex; flex-wrap: wrap; gap: .4rem 0; margin-top: .7rem; }
dl div { flex: auto; padding-right: .6rem; }
dd { color: var(--accent); font-size: 1.7rem; font-weight: 700; }
dt { color: var(--soft); font-size: .8125rem; }
figcaption { font-size: .8125rem; font-weight: 700; }
.chart { display: block; width: 100%; max-height: 11rem; }
.chart text { fill: var(--soft); font-size: 11px; text-anchor: middle; }
.chart .value { fill: var(--ink); font-weight: 700; }
.chart .first { text-anchor: start; }
.chart .last { text-anchor: end; }
.bars { fill: #3a8fa3; }
.room { fill: none; stroke: #c3ced2; stroke-dasharray: 2 2; }
.axis { stroke: #9aa9b0; }

.together { break-inside: avoid; }
.words { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: .6rem; margin: .6rem 0; }
.words li { break-inside: avoid; padding: .6rem .8rem; border-radius: .5rem; background: var(--wash); }
.words b { display: block; font-size: 1.35rem; margin-bottom: .15rem; }
.words span { display: block; color: var(--soft); font-size: .8125rem; line-height: 1.35; }

details { border-top: 1px solid var(--line); }
summary { padding: .5rem 0; cursor: pointer; font-size: .9375rem; }
summary::marker { color: var(--accent); }
summary .day { display: inline-block; width: 4.2rem; margin-left: .3rem; color: var(--soft); }
summary b { display: inline-block; width: 5.6rem; }
.scene { display: flex; align-items: flex-start; gap: 1rem; padding: .2rem 0 1rem; }
.scene ol { display: flex; flex-wrap: wrap; gap: .35rem; min-width: 0; }
.scene li { max-width: 100%; padding: .25rem .6rem; border-radius: .4rem; line-height: 1.25; }
.scene bdi { color: var(--tone); font-weight: 700; }
.scene small { display: block; color: var(--soft); font-size: .75rem; }
.wrong { background: var(--wrong-wash); --tone: var(--wrong); }
.wrong bdi { text-decoration: underline wavy; text-decoration-thickness: 1px; }
.other { --tone: var(--soft); }
.other bdi { font-weight: 400; }
.board { flex: none; display: grid; grid-template-columns: repeat(var(--columns), 1.9rem); gap: 3px; }
.board b {
  background: var(--accent); color: #fff; border-radius: .3rem;
  line-height: 1.9rem; text-align: center; text-transform: uppercase;
}

@media screen and (max-width: 48rem) {
  .page { margin: 0 0 1rem; padding: 1.5rem 1rem 2rem; border-radius: 0; }
  h1 { font-size: 2rem; }
  .grid thead span { writing-mode: vertical-rl; rotate: 180deg; }
  .grid, .grid thead th { font-size: .75rem; }
  .grid th:first-child { min-width: 4.6rem; }
  .grid td, .grid thead th + th { padding-inline: .1rem; border-width: 1px; }
  .own { grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr)); }
  th, td { padding: .4rem .3rem; }
  tbody th { padding-left: .5rem; }
  .trend svg { max-width: 2.8rem; }
  .tag { white-space: normal; }
  .words { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  summary span:last-child { display: block; margin-left: 1.3rem; }
  .scene { flex-direction: column; }
}

@media (forced-colors: active) {
  .chart text, .chart .value, .bars { fill: CanvasText; }
  .room, .axis { stroke: CanvasText; }
}

@page { margin: 14mm 15mm; }
@media print {
  html { font-size: 12.5px; }
  body { background: none; }
  .page { max-width: none; margin: 0; padding: 0; box-shadow: none; }
  .page + .page { break-before: page; }
  h2 { margin-top: 1.3rem; }
  a { text-decoration: none; }
  th, td { padding-block: .2rem; }
  .trend svg { height: 1.5rem; width: auto; }
  .chart { max-height: 9.5rem; }
  .words b, .words span, .own b, .own span, .earlier li, .strays, .class .note a, .class .note span {
    overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
  }
  summary { list-style: none; padding: .25rem 0; }
  .back, .games .hidden-note, .games details > :not(summary) { display: none; }
  .scrolling { overflow: visible; margin-top: .4rem; }

  /* A class of up to 35 has one sheet, so a long table has tight rows and leaves the notes less room. */
  .class h1 { font-size: 1.7rem; line-height: 1.2; }
  .class header { padding-bottom: .4rem; }
  .class h2 { margin-top: .7rem; }
  .class .glance { margin-top: .7rem; gap: .4rem; }
  .class .note { flex-basis: 100%; padding: .4rem .8rem; }
  .class .note h2 { margin: 0; }
  .class .note li { margin: 0; font-size: .875rem; }
  .class tbody th { max-width: 22rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .class:has(tbody tr:nth-child(17)) :is(tbody th, td) { padding-block: 0; font-size: .9rem; line-height: 1.25; }
  .class:has(tbody tr:nth-child(17)) .tag { border: 0; padding: 0 .3rem; }
  .class:has(tbody tr:nth-child(17)) .trend svg { height: 1.05rem; }
  .class:has(tbody tr:nth-child(17)) td { border-block-width: 1px; }
  .class:has(tbody tr:nth-child(26)) .note { flex: 1 1 20rem; }
  .class:has(tbody tr:nth-child(26)) .note li { line-height: 1.25; }
  .class:has(tbody tr:nth-child(26)) .evidence { display: none; }
  .class:has(tbody tr:nth-child(26)) .labels { display: block; }

  /* A pupil has one sheet, so a list and more notes take their room from the games and the charts. */
  .player h1 { font-size: 1.9rem; }
  .player h1.long { font-size: 1rem; }
  .player:has(.note:nth-child(2), .own) details:nth-of-type(n + 4),
  .player:has(.note:nth-child(3), .own.long) .games,
  .player:has(.own):has(.note:nth-child(2), .earlier li:nth-child(3), .words li:nth-child(5)) .games,
  .player:has(.own.long) :is(figure, .words li:nth-child(n + 5), .track .aside), .player:has(.own):has(.note:nth-child(3)) figure { display: none; }
  .player:has(.own) h2 { margin-top: .8rem; }
  .player:has(.own) :is(.note, .track) h2 { margin-top: 0; }
  .player:has(.own) .chart { max-height: 7rem; }
  .player:has(.own) :is(.glance, .tracks) { margin-top: .6rem; gap: .5rem; }
  .player:has(.own) :is(.note, .track, .words li) { padding: .4rem .8rem; }
  .player:has(.own) .track { gap: .3rem 2rem; }
  .own li { padding: .2rem .5rem; }
  .player:has(.own.long) { line-height: 1.25; }
  .own.long { grid-template-columns: repeat(6, minmax(0, 1fr)); gap: .25rem; margin: .4rem 0; }
  .own.long li { padding-block: .1rem; }
  .long.own b { font-size: 1rem; line-height: 1.15; }
  .long.own span { font-size: .7rem; line-height: 1.15; }
}
`;
}
