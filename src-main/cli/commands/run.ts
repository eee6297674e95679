import type { Command } from 'commander';
import { z } from 'zod';
import type { Description } from '#core/analyses/description';
import { queryOf } from '#core/analyses/index';
import { UNWATCHED } from '#core/context';
import { UserError } from '#core/errors';
import { quoted } from '#core/wording';
import { mapOnAllCores } from '../../crew/map';
import { isProjectPath } from '../../files/paths';
import { parsedAnalysis } from '../../store/outline';
import { numberOption } from '../options';
import { jsonOption, print, type OutputFlags, type Printout } from '../output';
import { chooseAnalysis, type Choice } from '../run/choice';
import { planOf, type Step } from '../run/plan';
import { projectState } from '../table-input';

interface Flags extends OutputFlags, Choice {
  timeLimits?: boolean;
}

type Performed = Step & (Printout | { problem: string });

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run an analysis that is stored in a project')
    .argument('<project>', 'a project file')
    .option('--analysis <name>', 'which analysis (default: the only one)')
    .addOption(
      numberOption('--id <number>', 'which analysis, where several have one name', z.int().min(0), 'a whole number'),
    )
    .option('--time-limits', 'keep the stored time limits, though the answer may then vary')
    .addOption(jsonOption())
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  if (!isProjectPath(path)) throw new UserError(`${quoted(path)} is not a project. Give a .discern file.`);
  const { tables, analyses } = await projectState(path);
  const { id, name, kind, settings: stored } = parsedAnalysis(chooseAnalysis(path, analyses, flags), path);
  const [inputs, context] = [{ tables }, { ...UNWATCHED, map: mapOnAllCores }];
  const { settings, steps } = planOf(kind, stored, { inputs, context, keepsTimeLimits: flags.timeLimits ?? false });

  const performed = steps.map(perform);
  const problems = new Set(performed.flatMap((step) => ('problem' in step ? step.problem : [])));
  const shown = performed.flatMap((step) => ('problem' in step ? [] : [step.query]));
  if (shown.length > 0) {
    const description = queryOf(kind, 'description').answer(inputs, settings, shown, context) as Description;
    const results = performed.map((step) => [step.key, 'problem' in step ? { problem: step.problem } : step.document]);
    const document = { id, name, kind, ...description, results: Object.fromEntries(results) as object };
    print(flags, { document, paragraphs: () => paragraphsOf(name, description, performed) });
  }
  if (problems.size > 0) throw new UserError([...problems].join('\n'));
}

/** A step that is refused does not stop the others. */
function perform(step: Step): Performed {
  try {
    return { ...step, ...step.perform() };
  } catch (error) {
    if (error instanceof UserError) return { ...step, problem: error.message };
    throw error;
  }
}

function paragraphsOf(name: string, { settings, methods }: Description, steps: Performed[]): string[] {
  const heading = (title: string): string => `== ${title} ==`;
  return [
    heading(name),
    settings.map(({ label, text }) => `${label}: ${text}`).join('\n'),
    ...steps.flatMap((step) => [heading(step.title), ...('problem' in step ? [step.problem] : step.paragraphs())]),
    heading('Methods'),
    methods.map(({ name, authors }) => `${name} (${authors})`).join('\n'),
  ];
}
