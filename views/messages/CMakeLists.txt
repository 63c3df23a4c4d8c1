target_sources(footlight_views PRIVATE
    MessageLog.cpp
    MessagePrompt.cpp
    MessageView.cpp
)
