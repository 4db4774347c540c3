// Asks the server.

import { t, translatedError } from "./language.js";

export async function ask(question, parameters = {}) {
  let response;
  try {
    response = await fetch(`api/${question}?${new URLSearchParams(parameters)}`);
  } catch {
    throw new Error(t("The server does not answer. Is ruigo explore still running?"));
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(translatedError(answer.error));
  return answer;
}
