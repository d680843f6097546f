from benchmarks import ablate, folds


def test_every_listed_variant_is_a_valid_study_and_differs_from_the_rest_of_its_table(phantoms):
    tables = ablate.read_variants(ablate.VARIANTS, folds.read(phantoms))
    assert tables
    for rows in tables.values():
        assert {row.study for row in rows.values()} <= ablate.STUDIES.keys()
        assert len({repr(row) for row in rows.values()}) == len(rows) > 1
