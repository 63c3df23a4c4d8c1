add_library(footlight_builder STATIC
    FormulaPhrases.cpp
    Formulas.cpp
    Helpers.cpp
    Names.cpp
    Patterns.cpp
    Phrases.cpp
    Reader.cpp
    RuleEdits.cpp
    Rules.cpp
    SourceLines.cpp
    StepReader.cpp
    VariableEdits.cpp
    Writer.cpp
)
target_link_libraries(footlight_builder PUBLIC footlight_inspect)
