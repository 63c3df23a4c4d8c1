add_library(footlight_dialogs STATIC
    BehaviorFlow.cpp
    CueDialog.cpp
    FormDialog.cpp
    MovieDialog.cpp
    StageLoan.cpp
    TweeningDialog.cpp
    SliderRow.cpp
    SoundDialog.cpp
    TempoDialog.cpp
    TransitionDialog.cpp
    TransitionPreview.cpp
)
target_link_libraries(footlight_dialogs PUBLIC footlight_views)
footlight_uses_moc(footlight_dialogs <QtWidgets>)
