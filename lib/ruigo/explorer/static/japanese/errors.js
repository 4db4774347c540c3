// The server's errors. The numbers in braces must rise from left to right in the English.

export default {
  "a query is limited to {0} characters": "検索語は {0} 文字までです。",
  "{0} must be a whole number": "{0} には整数を指定してください。",
  "name one of the runs: {0}": "次の実行結果から選んでください: {0}",
  "cannot answer: {0}": "応答できません: {0}",
  "the table {0} is missing; open the run again, or rebuild it":
    "テーブル {0} がありません。実行結果を開き直すか、作成し直してください。",
  "{0} is not a Ruigo run; name the folder that was given to --out":
    "{0} は Ruigo の実行結果ではありません。--out に渡したフォルダーを指定してください。",
  "the run in {0} has not finished; repeat its command to resume it":
    "{0} の実行は完了していません。同じコマンドを繰り返すと再開します。",
  "{0} holds a {1} run, and this needs a {2} run": "{0} は {1} の実行結果ですが、{2} の実行結果が必要です。",
  "{0} was written by a newer Ruigo; upgrade to open it": "{0} は新しい版の Ruigo で作成されています。開くには更新してください。",
  "this run has no cluster {0}": "この実行結果にクラスタ {0} はありません。",
  "nothing is known of {0}; near spellings: {1}": "{0} の情報がありません。表記の近い語: {1}",
  "nothing is known of {0}": "{0} の情報がありません。",
  "this run knows {0} only as {1}, not as {2}": "この実行結果には、この品詞の「{0}」がありません。",
  "the corpus has too little of {0} for a sketch; try {1}": "「{0}」の用例が少なく、スケッチがありません。「{1}」を試してください。",
};
