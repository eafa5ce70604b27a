import type { Hello } from '../protocol/hello.ts';
import type { TelnetHost } from './host.ts';
import { telnetSentences as say } from './sentences.ts';

export interface Question {
  /** What was wrong with the last answer. */
  readonly complaint?: string;
  readonly prompt: string;
  readonly isSecret?: boolean;
}

/** Asks questions, is given each answer, and ends with the Hello to try, or with nothing if the player quits. */
export type Login = Generator<Question, Partial<Hello> | undefined, string>;

type Asking = Generator<Question, string, string>;

/** Asks until the answer has no fault. An empty answer gives up. */
function* askFor(question: Question, faultOf: (answer: string) => string | undefined, given = ''): Asking {
  let answer = given || (yield question);
  while (answer && faultOf(answer)) answer = yield { ...question, complaint: faultOf(answer) };
  return answer;
}

function* askForNewPassword(host: TelnetHost): Asking {
  const { words } = host;
  for (let complaint: string | undefined; ; complaint = say.passwordsDiffer(words)) {
    const password = yield* askFor(
      { complaint, prompt: say.newPassword(words), isSecret: true },
      host.faultOfPassword,
    );
    if (!password || password === (yield { prompt: say.passwordAgain(words), isSecret: true }))
      return password;
  }
}

function* newcomer(host: TelnetHost, entry: 'guest' | 'register', given: string): Login {
  const name = yield* askFor({ prompt: say.newName(host.words) }, host.faultOfName, given);
  if (!name) return undefined;
  if (entry === 'guest') return { entry, name };
  const secret = yield* askForNewPassword(host);
  return secret ? { entry, name, secret } : undefined;
}

function* returning(host: TelnetHost, name: string): Login {
  const secret = yield { prompt: say.password(host.words), isSecret: true };
  return secret ? { entry: 'logIn', name, secret } : undefined;
}

/** `login NAME` is for someone whose name is one of the other words. */
export function* login(host: TelnetHost): Login {
  const { words, allowsGuests } = host;
  const howToEnter = (allowsGuests ? say.howToEnterAsGuest : say.howToEnter)(words);
  for (let complaint = howToEnter; ; ) {
    const line = yield { complaint, prompt: say.name(words) };
    const [first, ...rest] = line.split(/ +/);
    const [word, name] = [first.toLowerCase(), rest.join(' ')];
    if (word === 'quit') return undefined;
    const ownName = word === 'login' ? name : line;
    complaint = howToEnter;
    let asking: Login | undefined;
    if (word === 'new' || word === 'register') asking = newcomer(host, 'register', name);
    else if (word === 'guest' && allowsGuests) asking = newcomer(host, 'guest', name);
    else if (host.faultOfName(ownName)) complaint = `${host.faultOfName(ownName)}\n${howToEnter}`;
    else asking = returning(host, ownName);
    const hello = asking && (yield* asking);
    if (hello) return hello;
  }
}
