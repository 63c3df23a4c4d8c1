add_library(footlight_dialogs STATIC
    BehaviorFlow.cpp
    ControlRow.cpp
    ControlsDialog.cpp
    CueDialog.cpp
    FormDialog.cpp
    ImportReportDialog.cpp
    LanguageCells.cpp
    LanguageFlows.cpp
    LanguagePreview.cpp
    LanguageTable.cpp
    LanguageWindow.cpp
    ManualWindow.cpp
    MovieDialog.cpp
    PublishDialog.cpp
    RecoveryDialog.cpp
    SheetDialog.cpp
    SliderRow.cpp
    SoundDialog.cpp
    StageLoan.cpp
    TempoDialog.cpp
    TransitionDialog.cpp
    TransitionPreview.cpp
    TweeningDialog.cpp
)
target_link_libraries(footlight_dialogs PUBLIC footlight_director footlight_publish footlight_views)
footlight_uses_moc(footlight_dialogs <QtWidgets>)
