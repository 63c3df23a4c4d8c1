#pragma once

#include "app/editor/workspace/StageStrip.h"

class QHBoxLayout;

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Above the stage while a clip is open: the way from the movie to that clip, each step a button that goes back there.
class Breadcrumbs : public StageStrip {
    Q_OBJECT

public:
    explicit Breadcrumbs(views::Document& document, QWidget* parent = nullptr);

private:
    void follow();

    views::Document& m_document;
    QHBoxLayout* m_row;
    QStringList m_titles;
};

} // namespace footlight::app
