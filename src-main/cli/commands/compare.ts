import { InvalidArgumentError, type Command } from 'commander';
import { comparison, settingsForColumns } from '#core/analyses/comparison/index';
import { LARGEST_SEED, MOST_DRAWS, shuffleSettingsSchema } from '#core/clustering/shuffles';
import { UNWATCHED } from '#core/context';
import { columnByName } from '#core/table/table';
import { grouped } from '#core/wording';
import { print } from '../output';
import { comparisonPrintout } from '../printers/comparison';
import { loadTable, tableCommand, type TableFlags } from '../table-input';

interface Flags extends TableFlags {
  first: string;
  second: string;
  seed?: number;
  draws?: number;
}

export function addCompareCommand(program: Command): void {
  tableCommand(program, 'compare', 'compare two clusterings by their pair counts and 22 similarity indices')
    .requiredOption('--first <column>', 'the labels of the first clustering')
    .requiredOption('--second <column>', 'the labels of the second clustering')
    .option(
      '--seed <number>',
      'the seed of the shuffles that correct six indices for chance (default: 1)',
      wholeNumber(0, LARGEST_SEED),
    )
    .option('--draws <number>', 'how many shuffles to draw (default: as many as are quick)', wholeNumber(2, MOST_DRAWS))
    .action(async (path: string, flags: Flags) => {
      const shuffles = shuffleSettingsSchema.parse(flags);
      const table = await loadTable(path, flags);
      const columnIds = [flags.first, flags.second].map((name) => columnByName(table, name).id);
      const settings = { ...settingsForColumns(table.id, columnIds), shuffles };
      print(flags, comparisonPrintout(comparison.run({ tables: [table] }, settings, UNWATCHED)));
    });
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && least <= number && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${grouped(most)}.`);
  };
}
