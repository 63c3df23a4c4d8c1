target_sources(footlight_views PRIVATE
    BehaviorProperties.cpp
    BehaviorReport.cpp
)
