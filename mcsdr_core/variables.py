"""The settings that belong to a machine or a cluster and not to a recipe, and the names that they go by."""

import os

from mcsdr_core.errors import McsdrError

ENDPOINT, REGION = "MCSDR_S3_ENDPOINT", "MCSDR_S3_REGION"
ACCESS_KEY, SECRET_KEY = "MCSDR_S3_ACCESS_KEY", "MCSDR_S3_SECRET_KEY"
PATIENCE, CHECKPOINT_INTERVAL = "MCSDR_S3_PATIENCE_SECONDS", "MCSDR_CHECKPOINT_SECONDS"
ROOT, WEIGHTS = "MCSDR_ROOT", "MCSDR_WEIGHTS"
MLFLOW_URI, MLFLOW_EXPERIMENT = "MLFLOW_TRACKING_URI", "MLFLOW_EXPERIMENT_NAME"

# In a pod, the variables come from these keys of a ConfigMap and of a Secret.
CONFIG_MAP = "mcsdr"
CONFIG_KEYS = {
    "endpoint": ENDPOINT,
    "region": REGION,
    "root": ROOT,
    "weights": WEIGHTS,
    "patienceSeconds": PATIENCE,
    "checkpointSeconds": CHECKPOINT_INTERVAL,
    "mlflowTrackingUri": MLFLOW_URI,
    "mlflowExperimentName": MLFLOW_EXPERIMENT,
}
DEFAULT_SECRET = "mlpipeline-minio-artifact"
SECRET_KEYS = {"accesskey": ACCESS_KEY, "secretkey": SECRET_KEY}
DEFAULT_GPU_TYPE = "nvidia.com/gpu"


def store_endpoint() -> str | None:
    return os.environ.get(ENDPOINT) or os.environ.get("AWS_ENDPOINT_URL")


def store_credentials() -> tuple[str | None, str | None, str | None]:
    """Access key, secret key and token: ours, or else those that S3 tools and KFP's launcher share."""
    get = os.environ.get
    if get(ACCESS_KEY):
        return get(ACCESS_KEY), get(SECRET_KEY), None
    return get("AWS_ACCESS_KEY_ID"), get("AWS_SECRET_ACCESS_KEY"), get("AWS_SESSION_TOKEN")


def store_patience() -> float:
    return _seconds(PATIENCE, 120)


def checkpoint_interval() -> float:
    return _seconds(CHECKPOINT_INTERVAL, 300)


def _seconds(name: str, default: float) -> float:
    try:
        return float(os.environ.get(name) or default)
    except ValueError:
        raise McsdrError(f"{name} must be a number of seconds, not {os.environ[name]!r}.") from None
