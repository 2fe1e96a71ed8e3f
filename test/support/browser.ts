import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { describe, test } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const HOW_TO_GET_IT =
  'Install Chromium (on Debian: apt-get install chromium), or set TURNTO_CHROMIUM to the path of Chrome or Chromium.';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const findProgram = (names: string[], path = process.env.PATH ?? ''): string | undefined =>
  names.flatMap((name) => path.split(delimiter).map((folder) => join(folder, name))).find(isProgram);

/** The setting, if there is one, is the only place that is tried. */
export function findChromium({ TURNTO_CHROMIUM, PATH = '' } = process.env): string | undefined {
  return TURNTO_CHROMIUM ? [TURNTO_CHROMIUM].find(isProgram) : findProgram(NAMES, PATH);
}

/** Chromium's own toolbars cost more to open than a page under test. This list replaces Playwright's, hence the rest. */
const UNWANTED = [
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton',
  'RenderDocument,SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls',
  'HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,Translate',
  'AimEnabled,HttpsFirstBalancedModeAutoEnable,NetworkTimeServiceQuerying,PreconnectToSearch',
];

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED}`],
  });

/** Tests that need a browser. Without one they are skipped, except in CI, where that would hide a fault. */
export function describeInBrowser(
  name: string,
  tests: () => void,
  { isInstalled, howToGetIt } = { isInstalled: !!findChromium(), howToGetIt: HOW_TO_GET_IT },
): void {
  if (isInstalled) {
    describe(name, tests);
  } else if (process.env.CI === 'true') {
    test(name, () => {
      throw new Error(`There is no browser to run these tests in. ${howToGetIt}`);
    });
  } else {
    process.stderr.write(`Skipping the browser tests "${name}". ${howToGetIt}\n`);
    describe.skip(name, tests);
  }
}
