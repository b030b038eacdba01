import type { Box, Point, Screen, Target } from '@screen-companion/pointing';
import type { SafeText } from '@screen-companion/privacy';
import type { EncodedImage, SafeFrame } from '@screen-companion/vision';
import type { Destination, Usage } from './destination.ts';

/** What a billed request is given. */
export interface ServiceCall {
  signal: AbortSignal;
  onUsage(usage: Usage): void;
}

/** Finds what has no text, such as an icon, in a masked crop around an estimate. */
export interface Locator {
  readonly destination?: Destination;
  /** The control's box, or `undefined` if it is not there. */
  locate(
    request: { frame: SafeFrame; label: SafeText; near: Point },
    call: ServiceCall,
  ): Promise<Box | undefined>;
}

/** What a search found. */
export interface Reference {
  summary: string;
  sources: readonly { title: string; url: string }[];
}

/** Looks things up on the web. */
export interface Search {
  readonly destination?: Destination;
  /** Throws `search_unavailable` when this key can never search; the tool is then dropped. */
  lookUp(query: SafeText, call: ServiceCall): Promise<Reference | undefined>;
}

/** Does a task that the user has confirmed, and resolves with a report to speak. */
export type Delegate = (task: SafeText, signal: AbortSignal) => Promise<string>;

/** Text that the user attached, unredacted. A PDF has real pages; other text is one long page. */
export interface Attachment {
  name: string;
  pages: readonly string[];
}

/** An effect that waits for the user's yes. */
export interface Confirmation {
  tool: string;
  /** Exactly what will happen, and what goes where. */
  text: SafeText;
}

/** Asks the user, by a channel that the model cannot answer. */
export type Confirm = (confirmation: Confirmation, signal: AbortSignal) => Promise<boolean>;

/** One step of a recorded guide. */
export interface GuideEntry {
  question?: SafeText;
  answer: SafeText;
  /** The masked screen, and where the pointer was on it. */
  picture?: { image: EncodedImage; screen: Screen; targets: readonly Target[] };
}

/** Where pictures are saved when the user asks for it. Paths are for showing to the user. */
export interface Archive {
  readonly screenshotFolder: string;
  readonly guideFolder: string;
  saveScreenshot(image: EncodedImage): Promise<string>;
  /** Entries are written in the order that they are added. */
  startGuide(title: SafeText): Promise<{ path: string; add(entry: GuideEntry): Promise<void> }>;
}
