import io
import json
import shlex
import shutil
import subprocess

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import turnkeeper_schemas
from tests.campaigns import MANDATE, commit
from tests.support import git, run, snapshot, write_files
from turnkeeper_cli.common.session import Session

WORKFLOW = ".github/workflows/campaign.yml"


@pytest.fixture
def fresh(sample, tmp_path):
    run(sample.game, "new", tmp_path / "fresh", "--seal")
    return tmp_path / "fresh"


def test_a_new_campaign_is_sound_and_git_ignores_its_secret(sample, fresh):
    sample.run(fresh, "check")
    git(fresh, "init", "-q")
    git(fresh, "add", "-A")
    tracked = git(fresh, "ls-files").splitlines()
    assert set(snapshot(fresh)) - set(tracked) == {"secret.yaml"}
    assert "true" in git(fresh, "check-attr", "linguist-generated", "turns/001/record.json")


def test_new_never_overwrites(sample, root, tmp_path):
    before = snapshot(root)
    run(sample.game, "new", root, expect=1)
    assert snapshot(root) == before
    ours = write_files(tmp_path / "ours", {".gitignore": "*.tmp", WORKFLOW: "mine"})
    run(sample.game, "new", ours)
    assert snapshot(ours)[".gitignore"].startswith(b"*.tmp\n.turnkeeper/")
    assert snapshot(ours)[WORKFLOW] == b"mine"


def test_the_workflow_only_reads_until_the_gm_has_it_publish(fresh):
    workflow = YAML(typ="safe").load(fresh / WORKFLOW)
    jobs = workflow["jobs"]
    assert workflow["permissions"] == {"contents": "read"}
    assert "pull_request_target" not in workflow["on"]
    assert [name for name, job in jobs.items() if "permissions" in job] == ["publish"]
    assert [step["uses"] for step in jobs["publish"]["steps"]] == ["actions/deploy-pages@v4"]
    assert jobs["publish"]["needs"] == "site"
    assert jobs["site"]["if"].startswith(
        "vars.PUBLISH_SITE == 'campaign' && github.event_name != 'pull_request' && "
    )


def test_the_workflow_writes_the_site_from_a_clone_with_no_secret(sample, fresh, tmp_path):
    root = sample.make(tmp_path / "game", inputs=False)
    shutil.copy(fresh / ".gitignore", root)
    sample.run(root, "dice", "seal")
    write_files(root, sample.inputs)
    sample.resolve(root)
    git(root, "init", "-q")
    commit(root)
    git(tmp_path, "clone", "-q", "game", "clone")
    assert list(root.glob("secret*")) and not list(tmp_path.glob("clone/secret*"))
    steps = YAML(typ="safe").load(fresh / WORKFLOW)["jobs"]["site"]["steps"]
    line = steps[-2]["run"].replace("$CAMPAIGN", (tmp_path / "clone").as_posix())
    run(*shlex.split(line.replace("$RUNNER_TEMP", tmp_path.as_posix())))
    assert steps[-1]["with"]["path"] == "${{ runner.temp }}/site"
    sample.run(root, "site", "--out", tmp_path / "own")
    assert published(tmp_path / "site") == published(tmp_path / "own")


def test_the_site_is_the_same_with_and_without_the_open_turns_orders(tmp_path):
    for name, inputs in (("with", True), ("without", False)):
        root = MANDATE.make(tmp_path / name, inputs=inputs)
        MANDATE.run(root, "site", "--out", tmp_path / f"site-{name}")
    assert published(tmp_path / "site-with") == published(tmp_path / "site-without")


def published(site):
    """GitHub leaves out files whose names start with a dot."""
    return {name: raw for name, raw in snapshot(site).items() if not name.startswith(".")}


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_passes_actionlint(fresh):
    done = subprocess.run(["actionlint", fresh / WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_each_hint_leads_to_a_schema_that_accepts_its_file(fresh):
    hinted = [
        p for p in fresh.rglob("*.yaml") if p.read_bytes().startswith(b"# yaml-language-server")
    ]
    assert fresh / "campaign.yaml" in hinted
    for path in hinted:
        text = path.read_text(encoding="utf-8")
        schema = json.loads((path.parent / text.split("\n")[0].split("=")[1]).read_bytes())
        data = json.loads(json.dumps(YAML(typ="safe").load(text) or {}, default=str))
        assert list(Draft202012Validator(schema).iter_errors(data)) == []


def keys_without_description(schema, path):
    if isinstance(schema, dict):
        for key, inner in schema.get("properties", {}).items():
            if isinstance(inner, dict) and "description" not in inner and "$ref" not in inner:
                yield f"{path}.{key}"
        for key, inner in schema.items():
            yield from keys_without_description(inner, f"{path}.{key}")
    elif isinstance(schema, list):
        for inner in schema:
            yield from keys_without_description(inner, path)


def test_exported_schemas_are_valid_described_and_self_contained(sample, tmp_path):
    run(sample.game, "schema", "--out", tmp_path / "out")
    files = snapshot(tmp_path / "out")
    assert len(files) == len(turnkeeper_schemas.names(sample.game))
    for name, raw in files.items():
        Draft202012Validator.check_schema(schema := json.loads(raw))
        assert list(keys_without_description(schema, name)) == []
        assert raw.count(b'"$ref": ') == raw.count(b'"$ref": "#/$defs/')
    assert run(sample.game, "schema", "campaign").json == json.loads(files["campaign.json"])


def test_outside_a_repository_new_says_nothing_of_git(sample):
    said = run(sample.game, "new", "my game").said
    assert 'cd "my game"' in said
    assert "git" not in said.lower()


@pytest.mark.parametrize(("typed", "sealed"), [("да\n", True), ("\n", True), ("?\nНет\n", False)])
def test_the_question_about_the_dice_takes_either_language(
    sample, tmp_path, monkeypatch, typed, sealed
):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert Session(sample.game, tmp_path, "ru").confirm("new.ask-seal") is sealed
