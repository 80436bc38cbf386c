package collision.lesson3;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Rect;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from CircleRectLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 3: circle and rectangle")
class CircleRectCollisionTest {
  @Nested
  @DisplayName("Step 1: Left and right")
  class Step1 {
    @Test
    @DisplayName("1.1 A circle on the left, with a gap")
    void aCircleOnTheLeftWithAGap() {
      Circle circle = new Circle(50, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.2 A circle overlapping the left side")
    void aCircleOverlappingTheLeftSide() {
      Circle circle = new Circle(80, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.3 A circle on the right, with a gap")
    void aCircleOnTheRightWithAGap() {
      Circle circle = new Circle(260, 130, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.4 A circle overlapping the right side")
    void aCircleOverlappingTheRightSide() {
      Circle circle = new Circle(240, 130, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.5 A big circle reaching a thin wall")
    void aBigCircleReachingAThinWall() {
      Circle circle = new Circle(-70, 0, 60);
      Rect rect = new Rect(-20, -100, 10, 200);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.6 A big circle short of a thin wall")
    void aBigCircleShortOfAThinWall() {
      Circle circle = new Circle(60, 0, 60);
      Rect rect = new Rect(-20, -100, 10, 200);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.7 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping() {
      Circle circle = new Circle(336, -123.75, 20);
      Rect rect = new Rect(194, -157.75, 141, 61);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.8 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap() {
      Circle circle = new Circle(98, 191, 62);
      Rect rect = new Rect(182, 171, 180, 128);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.9 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap2() {
      Circle circle = new Circle(149.5, 60.25, 34);
      Rect rect = new Rect(195.5, 26.25, 119, 74);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.10 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping2() {
      Circle circle = new Circle(143.5, 416, 51);
      Rect rect = new Rect(159.5, 303, 65, 134);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.11 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap3() {
      Circle circle = new Circle(-186, 28, 44);
      Rect rect = new Rect(-131, -66, 81, 96);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.12 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping3() {
      Circle circle = new Circle(126, 299.25, 54);
      Rect rect = new Rect(164, 262.25, 176, 153);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.13 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping4() {
      Circle circle = new Circle(151, 92, 31);
      Rect rect = new Rect(150, 29, 99, 98);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.14 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping5() {
      Circle circle = new Circle(24, 138.25, 66);
      Rect rect = new Rect(-155, 28.25, 177, 119);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.15 A circle to one side, overlapping")
    void aCircleToOneSideOverlapping6() {
      Circle circle = new Circle(246, 154.25, 44);
      Rect rect = new Rect(274, 88.25, 73, 91);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("1.16 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap4() {
      Circle circle = new Circle(157, 385.25, 44);
      Rect rect = new Rect(-20, 381.25, 113, 67);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.17 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap5() {
      Circle circle = new Circle(55, -27, 64);
      Rect rect = new Rect(142, -62, 108, 93);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("1.18 A circle to one side, with a gap")
    void aCircleToOneSideWithAGap6() {
      Circle circle = new Circle(94.5, 242, 15);
      Rect rect = new Rect(120.5, 182, 46, 147);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 2: Above, below and inside")
  class Step2 {
    @Test
    @DisplayName("2.1 A circle above, with a gap")
    void aCircleAboveWithAGap() {
      Circle circle = new Circle(160, 50, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.2 A circle overlapping the top")
    void aCircleOverlappingTheTop() {
      Circle circle = new Circle(160, 80, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.3 A circle below, with a gap")
    void aCircleBelowWithAGap() {
      Circle circle = new Circle(150, 220, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.4 A circle overlapping the bottom")
    void aCircleOverlappingTheBottom() {
      Circle circle = new Circle(150, 200, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.5 A circle deep inside the rectangle")
    void aCircleDeepInsideTheRectangle() {
      Circle circle = new Circle(170, 140, 15);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.6 The rectangle inside the circle")
    void theRectangleInsideTheCircle() {
      Circle circle = new Circle(160, 140, 100);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.7 A thin bar right through the circle")
    void aThinBarRightThroughTheCircle() {
      Circle circle = new Circle(160, 130, 30);
      Rect rect = new Rect(100, 140, 120, 10);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.8 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap() {
      Circle circle = new Circle(217, 151, 12);
      Rect rect = new Rect(89, 193, 173, 118);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.9 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping() {
      Circle circle = new Circle(362.5, 156.25, 51);
      Rect rect = new Rect(196.5, 60.25, 179, 78);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.10 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap2() {
      Circle circle = new Circle(310, 222, 38);
      Rect rect = new Rect(285, 87, 33, 75);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.11 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping2() {
      Circle circle = new Circle(-33, -176, 18);
      Rect rect = new Rect(-110, -210, 108, 42);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.12 One inside the other")
    void oneInsideTheOther() {
      Circle circle = new Circle(66, 342.25, 8);
      Rect rect = new Rect(2, 324.25, 176, 72);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.13 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping3() {
      Circle circle = new Circle(-33, -13, 64);
      Rect rect = new Rect(-55, -165, 35, 98);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.14 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap3() {
      Circle circle = new Circle(-36, -102, 46);
      Rect rect = new Rect(-81, -190, 72, 31);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.15 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap4() {
      Circle circle = new Circle(-55, -21, 33);
      Rect rect = new Rect(-92, 23, 55, 55);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.16 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap5() {
      Circle circle = new Circle(79, 100, 47);
      Rect rect = new Rect(42, -88, 95, 116);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.17 A circle above or below, with a gap")
    void aCircleAboveOrBelowWithAGap6() {
      Circle circle = new Circle(84.5, -203.75, 61);
      Rect rect = new Rect(42.5, -115.75, 53, 109);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("2.18 A circle above or below, overlapping")
    void aCircleAboveOrBelowOverlapping4() {
      Circle circle = new Circle(221, 3.25, 12);
      Rect rect = new Rect(206, -0.75, 56, 72);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("2.19 One inside the other")
    void oneInsideTheOther2() {
      Circle circle = new Circle(379.5, 453, 9);
      Rect rect = new Rect(323.5, 387, 151, 126);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 3: Near a corner")
  class Step3 {
    @Test
    @DisplayName("3.1 A circle off the top-left corner, with a gap")
    void aCircleOffTheTopLeftCornerWithAGap() {
      Circle circle = new Circle(60, 60, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.2 A circle off the top-right corner, with a gap")
    void aCircleOffTheTopRightCornerWithAGap() {
      Circle circle = new Circle(260, 60, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.3 A circle off the bottom-left corner, with a gap")
    void aCircleOffTheBottomLeftCornerWithAGap() {
      Circle circle = new Circle(60, 220, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.4 A circle off the bottom-right corner, with a gap")
    void aCircleOffTheBottomRightCornerWithAGap() {
      Circle circle = new Circle(260, 220, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.5 A circle over the top-left corner")
    void aCircleOverTheTopLeftCorner() {
      Circle circle = new Circle(70, 70, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.6 A circle over the top-right corner")
    void aCircleOverTheTopRightCorner() {
      Circle circle = new Circle(250, 70, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.7 A circle over the bottom-left corner")
    void aCircleOverTheBottomLeftCorner() {
      Circle circle = new Circle(70, 210, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.8 A circle over the bottom-right corner")
    void aCircleOverTheBottomRightCorner() {
      Circle circle = new Circle(250, 210, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.9 A tiny circle over a corner")
    void aTinyCircleOverACorner() {
      Circle circle = new Circle(0.25, 0.25, 0.5);
      Rect rect = new Rect(0.5, 0.5, 0.75, 0.5);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.10 A tiny circle off a corner")
    void aTinyCircleOffACorner() {
      Circle circle = new Circle(0.125, 0.125, 0.4375);
      Rect rect = new Rect(0.5, 0.5, 0.75, 0.5);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.11 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap() {
      Circle circle = new Circle(-110, 183, 77);
      Rect rect = new Rect(-182, 276, 36, 96);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.12 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping() {
      Circle circle = new Circle(34, 121.25, 35);
      Rect rect = new Rect(40, 59.25, 179, 47);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.13 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap2() {
      Circle circle = new Circle(78, 54.25, 42);
      Rect rect = new Rect(-73, 68.25, 103, 125);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.14 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping2() {
      Circle circle = new Circle(281, 379, 90);
      Rect rect = new Rect(125, 275, 128, 34);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.15 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap3() {
      Circle circle = new Circle(14, 209, 42);
      Rect rect = new Rect(47, 25, 144, 149);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.16 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping3() {
      Circle circle = new Circle(-106.5, 163.25, 93);
      Rect rect = new Rect(-319.5, -58.75, 175, 159);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.17 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap4() {
      Circle circle = new Circle(-155.5, -132.75, 60);
      Rect rect = new Rect(-105.5, -76.75, 152, 34);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.18 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap5() {
      Circle circle = new Circle(-79, 78, 57);
      Rect rect = new Rect(-280, 118, 144, 75);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.19 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping4() {
      Circle circle = new Circle(-20.5, 285, 83);
      Rect rect = new Rect(-174.5, 333, 95, 143);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.20 A circle near a corner, with a gap")
    void aCircleNearACornerWithAGap6() {
      Circle circle = new Circle(-13.5, 333, 71);
      Rect rect = new Rect(-178.5, 169, 138, 90);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("3.21 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping5() {
      Circle circle = new Circle(-14, 258, 62);
      Rect rect = new Rect(11, 45, 34, 172);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("3.22 A circle near a corner, overlapping")
    void aCircleNearACornerOverlapping6() {
      Circle circle = new Circle(175, -103, 34);
      Rect rect = new Rect(193, -83, 69, 62);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 4: Just touching")
  class Step4 {
    @Test
    @DisplayName("4.1 A circle touching the left side")
    void aCircleTouchingTheLeftSide() {
      Circle circle = new Circle(70, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.2 A circle touching the right side")
    void aCircleTouchingTheRightSide() {
      Circle circle = new Circle(250, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.3 A circle resting on top")
    void aCircleRestingOnTop() {
      Circle circle = new Circle(160, 70, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.4 A circle touching the bottom")
    void aCircleTouchingTheBottom() {
      Circle circle = new Circle(160, 210, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.5 A circle touching the top-left corner")
    void aCircleTouchingTheTopLeftCorner() {
      Circle circle = new Circle(70, 60, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.6 A circle touching the top-right corner")
    void aCircleTouchingTheTopRightCorner() {
      Circle circle = new Circle(260, 70, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.7 A circle touching the bottom-left corner")
    void aCircleTouchingTheBottomLeftCorner() {
      Circle circle = new Circle(60, 210, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.8 A circle touching the bottom-right corner")
    void aCircleTouchingTheBottomRightCorner() {
      Circle circle = new Circle(250, 220, 50);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.9 A tiny gap at the left side")
    void aTinyGapAtTheLeftSide() {
      Circle circle = new Circle(69.75, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.10 A tiny gap at the right side")
    void aTinyGapAtTheRightSide() {
      Circle circle = new Circle(250.25, 140, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.11 A tiny gap at the top")
    void aTinyGapAtTheTop() {
      Circle circle = new Circle(160, 69.75, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.12 A tiny gap at the bottom")
    void aTinyGapAtTheBottom() {
      Circle circle = new Circle(160, 210.25, 30);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.13 A tiny gap at a corner")
    void aTinyGapAtACorner() {
      Circle circle = new Circle(70, 60, 49.75);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.14 A sliver over a corner")
    void aSliverOverACorner() {
      Circle circle = new Circle(250, 220, 50.25);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.15 A point (radius 0) inside")
    void aPointRadius0Inside() {
      Circle circle = new Circle(150, 130, 0);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.16 A point (radius 0) on a corner")
    void aPointRadius0OnACorner() {
      Circle circle = new Circle(220, 100, 0);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.17 A point (radius 0) outside")
    void aPointRadius0Outside() {
      Circle circle = new Circle(90, 130, 0);
      Rect rect = new Rect(100, 100, 120, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.18 A line (width 0) through the circle")
    void aLineWidth0ThroughTheCircle() {
      Circle circle = new Circle(90, 140, 30);
      Rect rect = new Rect(100, 100, 0, 80);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.19 A line (height 0) through the circle")
    void aLineHeight0ThroughTheCircle() {
      Circle circle = new Circle(160, 90, 30);
      Rect rect = new Rect(100, 100, 120, 0);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.20 A point (size 0) on the circle")
    void aPointSize0OnTheCircle() {
      Circle circle = new Circle(70, 60, 50);
      Rect rect = new Rect(100, 100, 0, 0);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.21 A circle at a corner, just touching")
    void aCircleAtACornerJustTouching() {
      Circle circle = new Circle(-108, 431, 91);
      Rect rect = new Rect(-240, 249, 97, 98);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.22 A circle at an edge, with a tiny gap")
    void aCircleAtAnEdgeWithATinyGap() {
      Circle circle = new Circle(259, 225.25, 50.5);
      Rect rect = new Rect(221, 103.25, 149, 71);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.23 A circle at an edge, just touching")
    void aCircleAtAnEdgeJustTouching() {
      Circle circle = new Circle(-118, -225.75, 58);
      Rect rect = new Rect(-60, -262.75, 100, 109);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.24 A circle at an edge, with a tiny gap")
    void aCircleAtAnEdgeWithATinyGap2() {
      Circle circle = new Circle(178, 178.25, 55.25);
      Rect rect = new Rect(-37, 150.25, 159, 55);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.25 A circle at a corner, with a tiny gap")
    void aCircleAtACornerWithATinyGap() {
      Circle circle = new Circle(43, 326, 59.25);
      Rect rect = new Rect(-105, 114, 112, 164);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.26 A circle at an edge, with a tiny gap")
    void aCircleAtAnEdgeWithATinyGap3() {
      Circle circle = new Circle(112, 128.25, 57.25);
      Rect rect = new Rect(28, 6.25, 120, 64);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.27 A circle at an edge, just touching")
    void aCircleAtAnEdgeJustTouching2() {
      Circle circle = new Circle(392, 368, 54);
      Rect rect = new Rect(312, 188, 154, 126);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.28 A circle at an edge, with a tiny gap")
    void aCircleAtAnEdgeWithATinyGap4() {
      Circle circle = new Circle(231.5, -135, 50.75);
      Rect rect = new Rect(186.5, -362, 65, 176);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.29 A circle at a corner, overlapping by a sliver")
    void aCircleAtACornerOverlappingByASliver() {
      Circle circle = new Circle(265, -11.75, 90.5);
      Rect rect = new Rect(34, -65.75, 159, 0);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.30 A circle at an edge, with a tiny gap")
    void aCircleAtAnEdgeWithATinyGap5() {
      Circle circle = new Circle(40, 299, 77.5);
      Rect rect = new Rect(29, 377, 73, 30);
      assertThat(CircleRectCollision.collides(circle, rect)).isFalse();
    }

    @Test
    @DisplayName("4.31 A circle at an edge, just touching")
    void aCircleAtAnEdgeJustTouching3() {
      Circle circle = new Circle(-2, 468, 68);
      Rect rect = new Rect(-7, 359, 67, 41);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }

    @Test
    @DisplayName("4.32 A circle at an edge, overlapping by a sliver")
    void aCircleAtAnEdgeOverlappingByASliver() {
      Circle circle = new Circle(6, 156.25, 93.75);
      Rect rect = new Rect(-18, -44.75, 69, 108);
      assertThat(CircleRectCollision.collides(circle, rect)).isTrue();
    }
  }
}
