target_sources(footlight_views PRIVATE
    MovieCard.cpp
    WelcomePage.cpp
)
