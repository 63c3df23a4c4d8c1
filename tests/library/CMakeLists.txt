footlight_add_tests(footlight_library_tests
    SOURCES
        ButtonsTest.cpp
        CartoonExampleTest.cpp
        Catalogue.cpp
        CatchingTest.cpp
        ExamplesTest.cpp
        IconsTest.cpp
        KioskExampleTest.cpp
        LibraryCatalogueTest.cpp
        LibraryMovie.cpp
        MonsterExampleTest.cpp
        PictureBehaviorsTest.cpp
        RandomMovementTest.cpp
        TongueLashTest.cpp
    LIBRARIES footlight_media footlight_storage footlight_resources footlight_views
)
