#pragma once

#include "dialogs/CueDialog.h"

class QButtonGroup;

namespace footlight::dialogs {

class SliderRow;

/// Edits a cell of the tempo channel: a rate, or something to wait for.
class TempoDialog : public CueDialog {
    Q_OBJECT

public:
    TempoDialog(views::Document& document, Frame frame, QWidget* parent);

private:
    Result<movie::Movie> edited() const override;

    QButtonGroup* m_kinds;
    SliderRow* m_rate;
    SliderRow* m_delay;
};

} // namespace footlight::dialogs
