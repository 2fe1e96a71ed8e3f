import type { Command } from 'commander';
import type { OddsOptions } from '../../analysis/odds/index.ts';
import { Misuse } from '../../host/failure.ts';
import { formatOption } from '../options.ts';

export function odds(program: Command): void {
  program
    .command('odds')
    .description('give the exact odds of a roll or a table')
    .argument('<expression>', 'such as 2d6, "4d6kh3 >= 15", or the id of a table')
    .option('--book <folder>', 'the book whose tables and values are meant (default: this folder, for a table)')
    .option('--add <expression>', 'a modifier for the roll')
    .addOption(formatOption('pretty', 'json'))
    // An expression may begin with a minus.
    .allowUnknownOption()
    .action(async (expression: string, options: OddsOptions & { format: string }) => {
      if (/^--\p{L}/u.test(expression)) throw new Misuse(`There is no option "${expression}".`);
      const { oddsOf } = await import('../../analysis/odds/index.ts');
      const { oddsText } = await import('../../analysis/odds/chart.ts');
      const found = oddsOf(expression, options);
      const distribution = Object.fromEntries(found.rows.map(({ result, fraction }) => [result, fraction]));
      console.log(options.format === 'json' ? JSON.stringify({ distribution }, null, 2) : oddsText(found));
    });
}
