import sys

BOTH_JOBS = """
import sys
import ruigo

assert ruigo.__file__.startswith(sys.argv[1])
sample = sys.argv[2]
ruigo.build_nouns(f"{sample}/corpus.txt", "nouns", thesaurus=f"{sample}/tree.tsv", profile="paper")
ruigo.build_bilingual(f"{sample}/titles.tsv", "terms", profile="paper")
print(ruigo.open_nouns("nouns").distance("ビール", "ワイン").value)
print(ruigo.open_terms("terms").lookup("機械翻訳")[0].translations[0].en)
"""


def test_both_jobs_run_from_a_wheel_outside_the_checkout(shell, root, sample, tmp_path):
    pip, installed = [sys.executable, "-m", "pip"], tmp_path / "installed"
    shell(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, root)
    shell(*pip, "install", "--no-deps", "--target", installed, *tmp_path.glob("ruigo-*.whl"))
    assert (installed / "ruigo" / "conf" / "paper" / "nouns.toml").exists()
    printed = shell(
        sys.executable, "-c", BOTH_JOBS, installed, sample, cwd=tmp_path, PYTHONPATH=str(installed)
    )
    assert printed.splitlines() == ["0.0", "machine translation"]
