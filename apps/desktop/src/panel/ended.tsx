/** What stays in a tab that the browser would not close. */
export function Ended() {
  return (
    <main class="view">
      <div class="empty">
        <h1>This panel has closed</h1>
        <p>Start Screen Companion again to open a new one.</p>
      </div>
    </main>
  );
}
