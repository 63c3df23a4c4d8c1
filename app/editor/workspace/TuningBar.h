#pragma once

#include "app/editor/workspace/StageStrip.h"

class QLabel;
class QPlainTextEdit;

namespace footlight::app {

/// A strip above the stage that lists what was changed while the movie played, with Keep and Revert.
class TuningBar : public StageStrip {
    Q_OBJECT

public:
    explicit TuningBar(QWidget* parent = nullptr);

    void showChanges(const QStringList& changes);

signals:
    void keepChosen();
    void revertChosen();

private:
    QLabel* m_heading;
    QPlainTextEdit* m_changes;
};

} // namespace footlight::app
