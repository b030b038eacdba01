import { workspaceFolder } from '@screen-companion/config/node';
import { callSocket, socketPath } from '@screen-companion/rpc';

/** `screen-companion toggle` */
export async function toggle(): Promise<void> {
  await callSocket(socketPath(workspaceFolder()), 'companion_toggle');
}
