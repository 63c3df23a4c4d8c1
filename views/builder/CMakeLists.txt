target_sources(footlight_views PRIVATE
    ParameterButton.cpp
    PhraseMenu.cpp
    RuleCard.cpp
    RulesContext.cpp
    RulesDialog.cpp
    Sentence.cpp
    StepRow.cpp
)
target_link_libraries(footlight_views PUBLIC footlight_builder)
