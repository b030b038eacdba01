/** Nothing takes a click but the dock's cards. The colours are those of `drawing`'s captions. */
export const STYLES = `
:host{all:initial!important;display:contents!important}
.top{all:initial;position:fixed;inset:0;pointer-events:none;font:500 15px/22px system-ui,sans-serif;color:#fff;color-scheme:dark}
.top::backdrop,.exposing .mark,[hidden]{display:none!important}
canvas{position:fixed}
.dock{position:absolute;right:16px;bottom:16px;width:min(360px,100% - 32px);display:grid;grid-template-columns:100%;gap:8px}
.dock.high{top:16px;bottom:auto}
.card{pointer-events:auto;background:#1B1838;border-radius:14px;padding:8px;box-shadow:0 0 0 1px #fff,0 6px 24px #140e4655}
p{margin:6px 8px 10px;max-height:40vh;overflow:auto;overflow-wrap:anywhere}
.row{display:flex;align-items:center;gap:4px}
small{flex:1;margin-left:8px;font-size:13px;color:#c5c1e8}
button,input{font:inherit;color:inherit;background:none;border:0;border-radius:8px;height:34px;padding:0 12px}
input{flex:1;min-width:0;padding:0 8px}
::placeholder{color:#c5c1e8}
button{cursor:pointer;display:grid;place-items:center}
button:has(svg){padding:0 8px}
button:hover{background:#fff2}
button[aria-disabled=true]{opacity:.45;cursor:default}
button.main,button[aria-pressed=true]{background:#fff;color:#1B1838}
:focus-visible{outline:2px solid #b9b1ff;outline-offset:-1px}
svg{width:18px;height:18px;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
@media print{.top{display:none}}
`;
