add_library(footlight_builder STATIC
    Helpers.cpp
    Names.cpp
    Patterns.cpp
    Phrases.cpp
    Reader.cpp
    RuleEdits.cpp
    Rules.cpp
    SourceLines.cpp
    Writer.cpp
)
target_link_libraries(footlight_builder PUBLIC footlight_inspect)
