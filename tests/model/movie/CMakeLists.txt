footlight_add_tests(movie_tests
    SOURCES
        CastOrderTest.cpp
        EasingTest.cpp
        LanguagesTest.cpp
        RandomEditsTest.cpp
        ScoreEditsTest.cpp
        SpriteLinksTest.cpp
        TextRunsTest.cpp
        TransferTest.cpp
        TweenTest.cpp
    LIBRARIES footlight_storage footlight_views
)
