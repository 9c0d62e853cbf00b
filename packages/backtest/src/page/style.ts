export const STYLE = `
body { --ink: #1b2330; --faint: #667085; --line: #e6e8ec; --paper: #fff; --note: #fff6e0;
  --strategy: #1d5fd1; --sale: #d9620a; --rise: #7cc4a2; --fall: #e59a9a; --gain: #147a4b; --loss: #c02b2b;
  max-width: 1080px; margin: 0 auto; padding: 24px; font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper) }
@media (prefers-color-scheme: dark) { body { --ink: #e6e9ef; --faint: #98a2b3; --line: #2a3140; --paper: #12161f; --note: #3a2f12;
  --strategy: #6aa5ff; --sale: #ffa24d; --rise: #2f7d5b; --fall: #94464a; --gain: #58cf97; --loss: #ff8585 } }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere }
h2 { margin: 28px 0 6px; font-size: 17px }
p, small { margin: 4px 0; color: var(--faint); font-weight: 400 }
ul { margin: 16px 0; padding: 10px 16px 10px 32px; border-radius: 8px; background: var(--note); overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 10px; margin: 16px 0 }
dl div { padding: 10px 14px; border: 1px solid var(--line); border-radius: 8px }
dt { color: var(--faint); font-size: 13px }
dd { margin: 0; font-size: 21px; font-weight: 600 }
dd small { display: block; margin: 0; font-size: 13px }
.scroll { max-height: 440px; overflow: auto }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
th { position: sticky; top: 0; background: var(--paper) }
th:first-child, td:first-child, .words th, .words td { text-align: left }
.words td:last-child { white-space: normal }
.gain { color: var(--gain) } .loss { color: var(--loss) } .buy { color: var(--strategy) } .sale { color: var(--sale) }
.uplot { font-family: inherit } .u-legend { width: auto } .u-legend th { position: static } .u-legend th, .u-legend td { border: 0 }
.market .u-marker { display: none } .u-select { background: #8884 }
`
