#pragma once

#include "views/welcome/MovieCard.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace footlight::views {

/// Offers a new movie, the recent ones and the examples.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(media::MediaCache& media, QWidget* parent = nullptr);

    /// Reads each movie afresh for its picture.
    void setMovies(const std::vector<ListedMovie>& recent, const std::vector<ListedMovie>& examples);

signals:
    void newRequested();
    void openRequested();
    void movieChosen(const QString& path);
    /// Escape was pressed, or something meant for the Stage was dragged here.
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    struct Shelf {
        QLabel* heading = nullptr;
        QGridLayout* grid = nullptr;
        std::vector<MovieCard*> cards;
    };

    QLayout* makeHeading();
    Shelf makeShelf(const QString& title);
    void fill(Shelf& shelf, const std::vector<ListedMovie>& movies);
    void arrange();

    media::MediaCache& m_media;
    Shelf m_recent;
    Shelf m_examples;
};

} // namespace footlight::views
