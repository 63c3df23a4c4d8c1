target_sources(footlight_views PRIVATE
    BehaviorPicker.cpp
    BehaviorProperties.cpp
    BehaviorReport.cpp
    Suggestions.cpp
)
