import { describe, expect, it } from 'vitest';
import { createBlockList } from './block-list.ts';

describe('the block list', () => {
  const list = createBlockList();

  it.each([
    ['1Password 7', 'All Vaults'],
    ['Bitwarden.exe', 'Bitwarden'],
    ['org.keepassxc.KeePassXC', 'Passwords.kdbx'],
    ['KeePass2', 'Database'],
    ['Proton Pass', ''],
    ['Passwords', 'All'],
    ['Keychain Access', 'login'],
    ['Tor Browser', 'News'],
    ['', 'Passwords.kdbx - KeePassXC'],
    ['Google-chrome', 'Vaults | Bitwarden Web vault - Google Chrome'],
    ['chromium', 'Password Manager - Chromium'],
    ['firefox', 'Extension: (Bitwarden Password Manager) - Bitwarden — Mozilla Firefox'],
    ['firefox-esr', 'News — Mozilla Firefox Private Browsing'],
    ['firefox', 'News - Mozilla Firefox (Private Browsing)'],
    ['Firefox', 'News — Private Browsing'],
    ['firefox', 'Nachrichten — Mozilla Firefox Privater Modus'],
    ['firefox', 'Actualités — Mozilla Firefox (navigation\u00a0privée)'],
    ['firefox', 'Noticias — Navegación privada de Mozilla Firefox'],
    ['firefox', 'Новости — Приватный просмотр Mozilla Firefox'],
    ['firefox', 'ニュース — Mozilla Firefox プライベートブラウジング'],
    ['firefox', '新闻 — Mozilla Firefox 隐私浏览'],
    ['Google Chrome', 'News - Google Chrome (Incognito)'],
    ['chrome.exe', '新闻 - Google Chrome（无痕模式）'],
    ['chrome', 'New Incognito Tab - Google Chrome'],
    ['msedge', 'News - [InPrivate] - Microsoft\u200b Edge'],
    ['Brave-browser', 'News - Brave (Private)'],
    ['Safari', 'News, Private Browsing'],
  ])('blocks %s: %s', (app, title) => expect(list.blocks({ app, title })).toBe(true));

  it("blocks a browser's untitled pop-up, which may be a password manager's", () => {
    expect(list.blocks({ app: 'Google Chrome', title: '' })).toBe(true);
  });

  it.each([
    ['Google Chrome', '1Password - Wikipedia - Google Chrome'],
    ['Google Chrome', 'bitwarden - Google Search - Google Chrome'],
    ['Google Chrome', 'Pricing | 1Password - Google Chrome'],
    ['Google Chrome', 'Browse in Incognito mode - Google Chrome Help - Google Chrome'],
    ['Google Chrome', 'Incognito - Google Chrome'],
    ['Google Chrome', 'my-repo (Private)'],
    ['firefox', 'Private Browsing — Mozilla Firefox'],
    ['msedge', 'What is InPrivate browsing? - Microsoft Edge'],
    ['Code', 'keepass.ts - bitwarden - Visual Studio Code'],
    ['xterm', 'vim notes - keepassxc'],
    ['Timekeeper', 'Today'],
    ['Files', ''],
  ])('leaves %s: %s', (app, title) => expect(list.blocks({ app, title })).toBe(false));

  it("takes the user's entries as plain text, in any case", () => {
    const own = createBlockList({
      apps: ['Signal.exe', 'code', ' '],
      titles: ['My Bank (EU)', 'Зарплата', ''],
    });
    const windows = [
      ['signal-desktop', 'Chat'],
      ['firefox', 'Accounts | my bank (eu) — Mozilla Firefox'],
      ['calc', 'зарплата.ods'],
      ['Xcode', 'My Bank EU'],
    ] as const;
    expect(windows.map(([app, title]) => own.blocks({ app, title }))).toEqual([true, true, true, false]);
  });
});
