// A language model as a player, in either game. It needs --prompts:
// wordgames lineword match --bot "model=node examples/model-bot.mjs" --seeds 1..10 --prompts --move-seconds 120
import { createInterface } from 'node:readline';

/**
 * Your model's call goes here. Each prompt is complete in itself, so no history is needed.
 * Until you put one in, every game is given up.
 */
async function askModel(prompt) {
  console.error(prompt); // --logs FOLDER keeps stderr.
  return '{"action":"quit"}';
}

for await (const line of createInterface({ input: process.stdin })) {
  const { prompt } = JSON.parse(line);
  // Only a record that this bot must answer has a prompt.
  if (prompt === undefined) continue;
  // Every line on stdout is a move, so only the last line of a talkative reply is sent.
  const reply = await askModel(prompt);
  console.log(reply.trim().split('\n').at(-1) || '?');
}
