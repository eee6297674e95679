import { callApi } from '../support/api';
import { expect, test } from '../support/app';
import { doublingEvidence } from '../support/evidence';
import { killAt } from '../support/threads';

test.use({ heapMegabytes: 64 });

test('a thread or a page that dies costs only what it was doing', async ({ discern }) => {
  const { page } = discern;
  const quality = page.getByRole('group', { name: 'Quality γ', exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await expect(quality).toContainText('11 of 28');

  await test.step('a dead worker fails its analysis, which can be run again', async () => {
    await discern.settled();
    await killAt(discern, 'perform');
    await button('None').click();
    await expect(page.getByRole('alert')).toContainText('a worker thread stopped');
    await button('Run again').click();
    await expect(quality).toContainText('0 of 28');
  });

  await test.step('a worker that runs out of memory fails its analysis, and the next runs', async () => {
    const combine = (sources) =>
      callApi(page, 'queryAnalysis', {
        jobId: -1,
        kind: 'evidence',
        settings: { ...doublingEvidence(sources, 1024), listed: null },
        query: { name: 'result', argument: null },
      });
    await expect(combine(14)).rejects.toThrow('There is not enough memory');
    expect(JSON.stringify(await combine(2))).toContain('"mass":0.25');
  });

  await test.step('a dead store fails its change, and the project carries on with its history', async () => {
    await discern.settled();
    await killAt(discern, 'callMethod');
    await button('Duplicate analysis').click();
    await expect(page.getByRole('alert')).toContainText('a worker thread stopped');
    await discern.menu('undo');
    await expect(quality).toContainText('11 of 28');
  });

  // Playwright cannot drive a page that has crashed once, so from here the main process reads it.
  const shown = (selector) =>
    discern.inMain(({ BrowserWindow }, wanted) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      if (webContents.isCrashed() || webContents.isLoading()) return '';
      return webContents.executeJavaScript(`document.querySelector(${JSON.stringify(wanted)})?.textContent ?? ''`);
    }, selector);
  const crash = () =>
    discern.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const pid = webContents.getOSProcessId();
      // With no page process the id is 0, which names the whole process group.
      if (pid === 0) throw new Error('The page has no process to end.');
      process.kill(pid, 'SIGKILL');
      return new Promise((resolve) => webContents.once('render-process-gone', () => resolve(undefined)));
    });

  await test.step('a crashed page comes back where it was, and says so', async () => {
    await discern.goTo('Clusterings');
    await button('Compare two clusterings').click();
    await button('Duplicate analysis').click();
    await expect(page.getByRole('tab', { name: 'Clusterings 2' })).toHaveAttribute('aria-selected', 'true');
    await discern.settled();
    await crash();
    await expect.poll(() => shown('.messages')).toContain('has been reloaded');
    expect(await shown('[role="tab"][aria-selected="true"]')).toContain('Clusterings 2');
    await expect.poll(() => shown('main')).toContain('Jaccard');
  });

  await test.step('a second crash comes back on the table', async () => {
    await crash();
    await expect.poll(() => shown('nav [aria-current]')).toContain('Table');
  });
});
