from hypothesis import given, settings
from hypothesis import strategies as st


def accepts_some_and_refuses_some(*strategies, examples=300):
    """Like `given`, for a test that returns whether its input was accepted.

    Code that refused everything would pass such a test, unless both outcomes must occur.
    """

    def decorate(accepts):
        def test():
            outcomes = set()

            @settings(max_examples=examples)
            @given(st.tuples(*strategies))
            def run(arguments):
                outcomes.add(accepts(*arguments))

            run()
            assert outcomes == {True, False}

        return test

    return decorate
