#pragma once

#include "model/base/Result.h"

#include <QAbstractSpinBox>

#include <vector>

namespace footlight::views {

/// A spin box that only shows and reports. Unlike Qt's, it can be empty, and can show a stored number of any size or
/// precision without changing it.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget* parent);

    /// With no number, the box is empty but for `standIn` in gray.
    void showNumber(std::optional<double> number, const QString& standIn);
    /// Whether its text was edited since `showNumber`.
    bool isEdited() const { return m_isEdited; }
    /// Takes a decimal point or a decimal comma, whatever the locale.
    Result<double> typedNumber() const;
    /// A number for each of some items: the one typed, or their shares of a Variation.
    Result<std::vector<double>> typedNumbers(std::size_t count, bool areWhole) const;

    void stepBy(int steps) override { emit stepped(steps); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void typed();
    void stepped(int steps);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    QSize sizeForDigits(int digits) const;

    bool m_isEdited = false; ///< The line edit forgets its own flag at Enter, before it reports the entry.
};

} // namespace footlight::views
