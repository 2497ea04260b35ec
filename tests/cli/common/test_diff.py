from tests.campaigns import commit, tamper
from tests.support import snapshot
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common.views.diff import fitted
from turnkeeper_cli.common.views.presenter import Topic
from turnkeeper_cli.render import Format, render


def test_new_inputs_and_a_resolved_turn_are_told_in_game_terms(sample, repo):
    said = sample.run(repo, "diff").said
    assert all(path.rpartition("/")[2] in said for path in sample.inputs)
    commit(repo)
    sample.resolve(repo)
    pending = sample.run(repo, "diff").said
    assert f"{sample.period.title()} {sample.first} was resolved" in pending
    assert "Заря" in pending
    commit(repo)
    assert sample.run(repo, "diff", "HEAD~1", "HEAD").said == pending
    assert "was taken back" in sample.run(repo, "diff", "HEAD..HEAD~1").said


def test_reordered_keys_and_comments_are_no_change(sample, repo):
    commit(repo)
    for path, raw in snapshot(repo).items():
        (repo / path).write_bytes(b"# a comment\n" + raw)
    lines = (repo / "campaign.yaml").read_bytes().splitlines(keepends=True)
    (repo / "campaign.yaml").write_bytes(b"".join(reversed(lines)))
    assert sample.run(repo, "diff", "--json").json == {"ok": True, "topics": [], "values": []}


def test_a_new_seed_is_never_hidden_among_other_changes(sample, repo):
    tamper(repo, *sample.state_tamper)
    tamper(repo, "campaign.yaml", "seed: ", "seed: lucky-")
    assert "now lucky-" in sample.run(repo, "diff").said


def test_a_broken_state_still_has_a_diff(sample, repo):
    tamper(repo, sample.state_tamper[0], "player:", "plyer:")
    assert "plyer" in sample.run(repo, "diff").said


def test_an_unknown_revision_is_named(sample, repo):
    assert '"nowhere"' in sample.run(repo, "diff", "nowhere", expect=1).err


def test_a_huge_diff_fits_a_github_comment():
    topics = [Topic(f"Империя {n}", ["Город вырос с 3 до 5. " * 4] * 200) for n in range(70)]
    text = render(fitted(topics, Speaker("mandate")), Format.markdown)
    assert 30_000 < len(text.encode()) < 65_536
    assert "<details>" in text
    assert "do not fit here" in text
