/**
 * Each script reads lines of `LANGUAGE BASE64-TEXT`, where `-` asks for the user's own voice. It answers each with
 * a line of JSON: `rate`, `bits` (16 for whole numbers, 32 for floats) and base64 `chunks`, or `{}` when it has
 * no voice for the language. The text is never part of a script, and the sound is never in a file.
 */

const WINDOWS = `
$ErrorActionPreference = 'Stop'
Add-Type -AssemblyName System.Speech
$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer
$usual = $speaker.Voice.Name
$format = New-Object System.Speech.AudioFormat.SpeechAudioFormatInfo(22050, 'Sixteen', 'Mono')
while ($line = [Console]::In.ReadLine()) {
  $language, $text = $line.Split(' ')
  $name = $usual
  if ($language -ne '-') {
    $name = $speaker.GetInstalledVoices() |
      Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $language } |
      ForEach-Object { $_.VoiceInfo.Name } | Select-Object -First 1
  }
  if (-not $name) { [Console]::Out.WriteLine('{}'); continue }
  $speaker.SelectVoice($name)
  $stream = New-Object System.IO.MemoryStream
  $speaker.SetOutputToAudioStream($stream, $format)
  $speaker.Speak([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($text)))
  $speaker.SetOutputToNull()
  $chunks = @([Convert]::ToBase64String($stream.ToArray()))
  [Console]::Out.WriteLine((@{ rate = 22050; bits = 16; chunks = $chunks } | ConvertTo-Json -Compress))
}`;

/** `say` can write only to a file, so this asks AVFoundation for the buffers. One of a frame or none ends an utterance. */
const MACOS = `
ObjC.import('AVFoundation');
const speaker = $.AVSpeechSynthesizer.alloc.init;
const textOf = (data) => $.NSString.alloc.initWithDataEncoding(data, $.NSUTF8StringEncoding).js;

function speak(language, text) {
  const utterance = $.AVSpeechUtterance.speechUtteranceWithString(text);
  if (language !== '-') {
    const voice = $.AVSpeechSynthesisVoice.speechVoices.js.find((each) => each.language.js.startsWith(language + '-'));
    if (!voice) return {};
    utterance.voice = $.AVSpeechSynthesisVoice.voiceWithLanguage(voice.language);
  }
  const reply = { chunks: [] };
  let done = false;
  speaker.writeUtteranceToBufferCallback(utterance, function (buffer) {
    const frames = Number(buffer.frameLength);
    if (frames <= 1) { done = true; return; }
    reply.rate = Number(buffer.format.sampleRate);
    reply.bits = Number(buffer.format.commonFormat) === 1 ? 32 : 16;
    const channels = reply.bits === 32 ? buffer.floatChannelData : buffer.int16ChannelData;
    const data = $.NSData.dataWithBytesLength(channels[0], frames * reply.bits / 8);
    reply.chunks.push(data.base64EncodedStringWithOptions(0).js);
  });
  const deadline = Date.now() + 30000;
  while (!done && Date.now() < deadline) {
    $.NSRunLoop.currentRunLoop.runUntilDate($.NSDate.dateWithTimeIntervalSinceNow(0.005));
  }
  return reply;
}

for (let line = '', more; (more = textOf($.NSFileHandle.fileHandleWithStandardInput.availableData)); ) {
  line += more;
  if (!line.endsWith('\\n')) continue;
  const [language, encoded] = line.trim().split(' ');
  line = '';
  const reply = speak(language, textOf($.NSData.alloc.initWithBase64EncodedStringOptions(encoded, 0)));
  $.NSFileHandle.fileHandleWithStandardOutput.writeData($(JSON.stringify(reply) + '\\n').dataUsingEncoding($.NSUTF8StringEncoding));
}`;

/** The program and arguments that serve this system's voice, where it has one. */
export function systemVoiceCommand(): string[] | undefined {
  if (process.platform === 'darwin') return ['/usr/bin/osascript', '-l', 'JavaScript', '-e', MACOS];
  if (process.platform !== 'win32') return undefined;
  const powershell = `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  return [powershell, '-NoProfile', '-NonInteractive', '-InputFormat', 'None', '-Command', WINDOWS];
}
