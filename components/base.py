from kfp import dsl

from mcsdr_core import __version__

IMAGE = f"mcsdr:{__version__}"

# Previews would copy rows of patients' data into KFP's metadata store.
step = dsl.component(base_image=IMAGE, install_kfp_package=False, artifact_previews=False)
