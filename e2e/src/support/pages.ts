/** A settings page with the buttons Discard and Export. `extra` goes below them. */
export function settingsPage(extra = ''): string {
  return `<title>Account settings</title>
    <body style="font: 16px sans-serif; margin: 24px 40px">
    <h1>Account settings</h1>
    <p>Choose what happens to your photos.</p>
    <style>button { font: inherit; padding: 8px 20px; margin-right: 60px }</style>
    <button>Discard</button><button>Export</button>${extra}`;
}

/** A button, Actions, whose menu opens straight below it and closes at the next click. */
export const MENU_PAGE = `<title>Photos</title>
  <body style="font: 16px sans-serif; margin: 24px 40px" onclick="menu.hidden = !menu.hidden">
  <h1>Photos</h1>
  <button style="font: inherit; padding: 8px 20px">Actions</button>
  <div id="menu" hidden style="width: 200px; padding: 0 60px; border: 1px solid gray; line-height: 36px">
    <div>Rename</div><div>Share</div><div>Print</div><div>Download</div><div>Archive</div>
  </div>`;
