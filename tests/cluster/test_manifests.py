import shutil

import pytest

from mcsdr_core import variables
from tests.cluster.servers import render
from tests.support import ROOT

pytestmark = pytest.mark.cluster

OVERLAYS = {
    "standalone": ("kubeflow", "pipeline-runner", "minio://mlpipeline/mcsdr"),
    "multi-user": ("my-profile", "default-editor", "minio://mlpipeline/private/my-profile/mcsdr"),
}


@pytest.mark.parametrize("extras", [[], ["minio"], ["pipelines"], ["minio", "pipelines"]], ids="+".join)
@pytest.mark.parametrize("overlay", OVERLAYS)
def test_every_rendering_passes_the_api_server(cluster, overlay, extras, tmp_path):
    file = (
        shutil.copytree(ROOT / "manifests", tmp_path / "manifests")
        / "overlays"
        / overlay
        / "kustomization.yaml"
    )
    file.write_text(
        file.read_text().replace("components: []", f"components: {[f'../../components/{e}' for e in extras]}")
    )
    documents = render(file.parent)
    cluster.kubectl(
        "apply",
        "--server-side",
        "--force-conflicts",
        "--validate=strict",
        "--warnings-as-errors",
        "--dry-run=server",
        documents=documents,
    )

    def of_kind(kind):
        return [document for document in documents if document["kind"] == kind]

    namespace, account, root = OVERLAYS[overlay]
    (settings,), (binding,) = of_kind("ConfigMap"), of_kind("RoleBinding")
    assert {document["metadata"]["namespace"] for document in documents} == {namespace}
    assert [subject["name"] for subject in binding["subjects"]] == [account]
    assert (settings["metadata"]["name"], settings["data"]["root"]) == (variables.CONFIG_MAP, root)
    assert not of_kind("Secret")
    assert len(of_kind("Pipeline")) == len(of_kind("PipelineVersion")) == 2 * ("pipelines" in extras)
    for version in of_kind("PipelineVersion"):
        defaults = version["spec"]["pipelineSpec"]["root"]["inputDefinitions"]["parameters"]
        assert defaults["image"]["defaultValue"] == "registry.example/mcsdr:0.1.0"
        assert defaults["store_secret"]["defaultValue"] == (
            "mcsdr-minio" if "minio" in extras else variables.DEFAULT_SECRET
        )
        assert version["spec"]["platformSpec"]["platforms"]["kubernetes"]
