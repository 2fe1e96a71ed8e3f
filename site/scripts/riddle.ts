/** On a page that sets a riddle: the right answer turns to its section. */
import { guessOf } from '../../engine/request.ts';
import { fetchData, type SecretData } from '../book-data.ts';

async function answer(form: HTMLFormElement): Promise<string | undefined> {
  const { book = '', wrong, notLoaded } = form.dataset;
  const guess = guessOf(String(new FormData(form).get('answer')));
  const secrets = await fetchData<SecretData>(book).catch(() => undefined);
  const right = secrets?.answers.find(({ at, answer }) => at === form.closest('article')?.id && answer === guess);
  if (!right) return secrets ? wrong : notLoaded;
  location.assign(right.href);
  return undefined;
}

for (const form of document.querySelectorAll<HTMLFormElement>('form.riddle')) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    form.querySelector('[role=status]')?.replaceChildren((await answer(form)) ?? '');
  });
}
