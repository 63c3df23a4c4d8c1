#pragma once

#include "app/editor/workspace/StageStrip.h"
#include "model/base/Diagnostic.h"

class QLabel;

namespace footlight::movie {
class Movie;
}

namespace footlight::app {

/// A strip above the stage that tells of a script error, with a button that leads to its line.
class StageBanner : public StageStrip {
    Q_OBJECT

public:
    explicit StageBanner(QWidget* parent = nullptr);

    /// Describes the first error and counts the rest.
    void showErrors(const movie::Movie& movie, const std::vector<Diagnostic>& errors);
    /// Hides the strip if its error was in one of these members, since the line may be mended or gone.
    void forgetErrorsIn(const std::vector<MemberId>& changed);

signals:
    void scriptRequested(footlight::MemberId member, int line, int column);

private:
    QLabel* m_place;
    QLabel* m_message;
    QWidget* m_showLine;
    Diagnostic m_error;
};

} // namespace footlight::app
