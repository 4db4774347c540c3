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
  "this run no longer has this finding; reload the page": "この実行結果には、この指摘はもうありません。ページを読み込み直してください。",
  "nothing is known of {0}; near spellings: {1}": "{0} の情報がありません。表記の近い語: {1}",
  "nothing is known of {0}": "{0} の情報がありません。",
  "this run knows {0} only as {1}, not as {2}": "この実行結果には、この品詞の「{0}」がありません。",
  "the corpus has too little of {0} for a sketch; try {1}": "「{0}」の用例が少なく、スケッチがありません。「{1}」を試してください。",
  "{0} has no parts; rebuild it with --by year, --by folder or --by COLUMN":
    "{0} には区分がありません。--by year、--by folder、--by 列名 のいずれかを付けて作成し直してください。",
  "this run has no part {0}; it has {1}, from {2} to {3}, which `ruigo parts` lists":
    "この実行結果に区分 {0} はありません。区分は {2} から {3} までの {1} 件で、`ruigo parts` で一覧できます。",
  "this run has no part {0}; it has {1}": "この実行結果に区分 {0} はありません。区分: {1}",
  "{0} and {1} overlap in {2}": "{0} と {1} は {2} で重なっています。",
  "{0} cuts the part {1}; `ruigo nouns --by year` gives single years":
    "{0} は区分 {1} の途中で切れています。1 年ごとに分けるには `ruigo nouns --by year` を使ってください。",
};
