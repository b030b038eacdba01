/** What macOS asks the user about. Accessibility covers the hotkey as well as the tree. */
export type Permission = 'screen' | 'accessibility' | 'microphone';

/** Where each stands. Only for the microphone does macOS tell "not asked" from "denied". */
export type Permissions = Record<Permission, 'granted' | 'denied' | 'not_asked'>;

/** Each one's page in System Settings. */
export const PERMISSION_PANES: Record<Permission, { title: string; anchor: string }> = {
  screen: { title: 'Screen Recording', anchor: 'Privacy_ScreenCapture' },
  accessibility: { title: 'Accessibility', anchor: 'Privacy_Accessibility' },
  microphone: { title: 'Microphone', anchor: 'Privacy_Microphone' },
};

/** macOS gives a permission to the app that started us, such as the terminal. */
export function permissionFix(name: Permission): string {
  const pane = `System Settings > Privacy & Security > ${PERMISSION_PANES[name].title}`;
  return `In ${pane}, allow the app that starts Screen Companion (such as Terminal), then start it again.`;
}

/** Linux asks for no permission, but its apps show no tree until this is done. */
export const ACCESSIBILITY_FIX =
  'Install at-spi2-core, run `gsettings set org.gnome.desktop.interface toolkit-accessibility true`, and restart the app.';
