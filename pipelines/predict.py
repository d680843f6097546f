from kfp import dsl

from components import results


@dsl.pipeline(name="mcsdr-predict")
def predict(model: str, images: str, out: str):  # type: ignore[no-untyped-def]
    """Finds lesions in new images and grades them.

    Args:
        model: A model bundle, as the training pipeline leaves it in OUT/model.
        images: An image, or a folder of them.
        out: Where to write the masks, grades.csv and the report.
    """
    # The cache knows a location, not what it holds today.
    results.predict(model=model, images=images, out=out).set_display_name("Predict").set_caching_options(
        False
    )
